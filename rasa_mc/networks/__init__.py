"""PyTorch models and the layers they share."""
