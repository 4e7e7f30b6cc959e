"""The rules of Stellar Siege, by chapter: hands, deploying, soldiers, officers, planets, turn and scoring."""
