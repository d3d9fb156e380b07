"""Draws nothing: the campaign's other scenes do."""

from .mode import ModeView

CampaignView = ModeView
