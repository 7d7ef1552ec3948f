"""Screens that several parts show. Each is freed with the part that loaded it."""
