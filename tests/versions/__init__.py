"""Two releases of one made-up game. Each is a package, so that neither finds the other's classes."""
