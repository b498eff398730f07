"""Fits the parser's weights to the posts in meant_posts/ and loose_orders.yaml. Run it as `make weights`."""
