"""Which jobs a sweep does, which it holds back, and what they would leave."""
