"""Exporting a profile, and importing one."""
