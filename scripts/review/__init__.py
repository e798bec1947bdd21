"""The pictures of the reviews and the exam. Run each module here to draw its own again."""
