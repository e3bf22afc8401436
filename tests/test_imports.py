from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other_in_a_cycle_even_for_types():
    graph = grimp.build_graph("skullery", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # its CycleError names the modules
    assert order.index("skullery.engine") < order.index("skullery.cli.serve")
