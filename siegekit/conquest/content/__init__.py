"""What is in the box: the entries of a pack, the words that they are written in, and the default pack."""
