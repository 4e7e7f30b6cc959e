"""How the heuristic player weighs its moves. Worth is in Domination tokens, and all is read from the view."""
