"""The error that the `lantern` command reports in one line."""


class UserError(Exception):
    """Something that the user can put right. The message says what, and how."""
