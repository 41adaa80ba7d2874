"""What Old Maid shows. Every screen is made from a view."""
