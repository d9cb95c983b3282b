def pytest_addoption(parser):
    parser.addoption(
        "--operators", default="", help="run only the tests of these operators, such as Conv,Relu"
    )
    parser.addoption("--nodes", type=int, default=12, help="random nodes for each operator version")
    parser.addoption("--seed", type=int, default=0, help="the seed of the random tests")


def pytest_collection_modifyitems(config, items):
    if chosen := config.getoption("--operators"):
        params = ((item, getattr(getattr(item, "callspec", None), "params", {})) for item in items)
        items[:] = [item for item, given in params if given.get("operator") in chosen.split(",")]
