"""What every layer needs: checking input, and reading code."""
