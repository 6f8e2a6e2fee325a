"""Reading the rolls of real dice from what people type and save."""
