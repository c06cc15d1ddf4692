"""Measuring methods against labelled text."""
