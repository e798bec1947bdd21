"""The lecture view: a notebook of slides for each lesson, and the extension that shows them."""
