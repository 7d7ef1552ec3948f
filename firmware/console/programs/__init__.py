"""What another program loads, on a VM of its own."""
