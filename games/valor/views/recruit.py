"""Draws the heroes to pick from."""

from .company import CompanyView

RecruitView = CompanyView
