"""Times every feature through each way in, small and large, and prints the worst first.

python -m tools.bench_features [WORD ...]
"""
