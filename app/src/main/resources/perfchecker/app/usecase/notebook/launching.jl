#%% backstage
session = Workbench.Session();

#%% hidden
@bind click Workbench.buttons(session)

#%% backstage
@bind clock Workbench.clock()

#%% backstage
results = Workbench.act!(session, click, project, command, destination);

#%% hidden
Workbench.status(session, results, clock)

#%% hidden
md"## Results"

#%% hidden
Workbench.show_part(results, "tables")

#%% hidden
Workbench.show_part(results, "plots")

#%% hidden
md"""
## Your own cells

`samples` and `report` are plain Julia values, and follow the last job that has ended.
"""

#%% shown
samples = Workbench.samples(results)

#%% shown
report = results["report"]

#%% shown
[(s.case, s.target) => (minimum(s.values), s.unit) for s in samples if s.metric == "julia.wall.time"]

#%% backstage
Workbench.STYLE
