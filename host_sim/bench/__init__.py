"""Measure a game against a PyGamer's budgets: time on the model, heap on 32-bit MicroPython."""
