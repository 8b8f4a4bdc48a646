"""The card battle, its balance report and their JSON routes."""
