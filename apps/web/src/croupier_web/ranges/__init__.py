"""Studying poker ranges: the page on which they are painted, and their JSON routes."""
