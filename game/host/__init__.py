"""The browser and the desktop, behind one protocol."""
