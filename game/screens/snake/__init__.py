"""Snake on screen."""
