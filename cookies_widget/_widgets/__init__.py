"""The anywidget classes. Their front ends are built from frontend/ into static/."""
