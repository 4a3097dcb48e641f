"""The games behind the standard research interfaces, written once over the kernel."""
