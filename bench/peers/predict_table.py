"""The peer for PredictBench: pandas with scikit-learn.

    predict_table.py fit TRAIN MODEL WIDTH
    predict_table.py predict MODEL TABLE OUT
    predict_table.py read TABLE PRECISION     prints the seconds that read_csv takes
"""
import pickle
import sys
import time

import pandas as pd


def fit(train: str, model: str, width: str) -> None:
    from sklearn.neural_network import MLPRegressor

    table = pd.read_csv(train)
    network = MLPRegressor(hidden_layer_sizes=(int(width),), activation="tanh", max_iter=20, random_state=0)
    with open(model, "wb") as file:
        pickle.dump(network.fit(table.iloc[:, :-1], table.iloc[:, -1]), file)


def predict(model: str, source: str, out: str) -> None:
    with open(model, "rb") as file:
        network = pickle.load(file)
    table = pd.read_csv(source)
    table["y_predicted"] = network.predict(table[network.feature_names_in_])
    table.to_csv(out, index=False)


def read(source: str, precision: str) -> None:
    start = time.perf_counter()
    pd.read_csv(source, float_precision=precision)
    print(time.perf_counter() - start)


if __name__ == "__main__":
    {"fit": fit, "predict": predict, "read": read}[sys.argv[1]](*sys.argv[2:])
