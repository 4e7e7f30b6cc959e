"""Verbs that make no slice on the way."""


class GameState:
    def push(self, *tasks: "Task") -> None:
        for at in range(len(tasks) - 1, -1, -1):
            self.agenda.append(tasks[at])
