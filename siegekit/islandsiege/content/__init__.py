"""What is printed on the cards and in the box, and the pack that lists it."""
