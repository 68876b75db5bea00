"""What `build.py` does: fetch the runtime, build the site, and run the checks and benchmarks."""
