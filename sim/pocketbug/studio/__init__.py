"""The studio: one web page in which games are made. See docs/making/studio.md."""
