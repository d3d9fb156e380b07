"""Pick the campaign's party, as for Classic. Its view shows other figures."""

from .party import Party

Recruit = Party
