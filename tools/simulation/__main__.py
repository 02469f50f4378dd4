"""python -m tools.simulation [--crashes N] [--groups N] [--seed N]"""

import sys
import warnings
from argparse import ArgumentParser
from secrets import randbelow

from tools.simulation.run import simulate

warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")  # see delivery/polling.py

parser = ArgumentParser(prog="python -m tools.simulation")
parser.add_argument("--crashes", type=int, default=1000)
parser.add_argument("--groups", type=int, default=20)
parser.add_argument("--seed", type=int, default=randbelow(10**6))
given = parser.parse_args()

print(f"{parser.prog} --crashes {given.crashes} --groups {given.groups} --seed {given.seed}")
report = simulate(given.seed, given.crashes, given.groups)
for name, number in sorted(report.counts.items()):
    print(f"{number:8,} {name}")
print(f"Digest of all messages: {report.digest}")
print(*report.failures or ["Every check passed."], sep="\n")
sys.exit(bool(report.failures))
