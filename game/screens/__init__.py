"""What the player sees: the menus, and one view for each game."""
