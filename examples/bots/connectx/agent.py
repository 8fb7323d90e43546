"""An agent as Kaggle's ConnectX takes it: it builds on its own discs, as near the middle as it can."""


def agent(observation, configuration):
    width = configuration.columns

    def appeal(column):
        discs = [mark for mark in observation.board[column::width] if mark]
        return (discs[:1] == [observation.mark], -abs(2 * column + 1 - width))

    return max((column for column in range(width) if observation.board[column] == 0), key=appeal)
