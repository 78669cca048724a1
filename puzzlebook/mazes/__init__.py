"""Grid + ends + chance -> maze: its passages, its route, its measures and its level."""
