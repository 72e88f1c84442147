# A Pig bot: it passes at 20 points, or sooner if that wins.
import json
import sys

for line in sys.stdin:
    turn = json.loads(line)
    banks, points = turn["position"]["banks"], turn["position"]["points"]
    wins = banks[turn["seat"]] + points >= turn["options"]["target"]
    print(json.dumps({"move": "pass" if wins or points >= 20 else "roll"}), flush=True)
