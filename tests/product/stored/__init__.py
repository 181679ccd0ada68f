"""Files as earlier releases wrote them."""
