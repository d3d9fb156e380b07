"""Install Lantern on a CIRCUITPY drive: check the drive, plan the changes, then make them."""
