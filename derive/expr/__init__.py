"""What every layer shares: errors, limits, domains, polynomial algebra and `KernelSpec`."""
