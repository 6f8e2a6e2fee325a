"""What every layer needs: checking input, writing files, and numbers as text."""
