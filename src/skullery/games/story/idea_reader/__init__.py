"""How the computer game master reads a typed idea. It runs outside `act`, and decides no rule."""
