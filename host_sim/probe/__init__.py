"""Follow Lantern from outside: its console, its game, and the buttons of each tick."""
