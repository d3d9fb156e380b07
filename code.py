"""Lantern starts here: CircuitPython runs this file at power-on."""

if __name__ == "__main__":
    try:
        from lantern.shell import home
    except ValueError as error:  # .mpy files of another format: only the terminal can say so
        import time

        print(error, "\n\nThis CircuitPython cannot\nread Lantern's files.")
        print("Run this again:\n\n  lantern deploy")
        while True:
            time.sleep(1)

    home.run(first_game="stars")
else:
    # On a laptop this file hides the standard library's `code`, which pdb and so pytest
    # import. Run that module in this one's place.
    import os

    with open(os.__file__[: -len("os.py")] + "code.py", encoding="utf-8") as _source:
        exec(_source.read())
