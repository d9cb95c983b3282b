"""Valid nodes that owe nothing to our rules, and so show a rule that is too strict.

Drawing obeys the rules, so it cannot show that. Spoiling a drawn node can, where one changed number gives
another valid node. These are the operators for which that is not enough: their shapes must change together,
or their subgraphs must declare types. No other operator needs a generator.
"""

import importlib
import pkgutil

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
