// Sums across a workgroup, in two steps: inside each team, and then over the teams. A team is a subgroup where the
// device has them, and otherwise one thread. The kernel supplies `Number`, `combine`, and THREADS words of workgroup
// memory through `cell` and `set_cell`. Barriers depend on the count of teams, so it is passed by value, from a `Group`
// of the built-in values that all threads share.

// Threads are numbered team by team, since nothing promises that subgroups follow local_invocation_index.
var<private> thread: u32;
var<private> team: u32;
var<private> team_size: u32;

struct Prefix {
    before: Number,
    total: Number,
}

// Leaves in each team's cell what it and all the teams before it come to. The last thread of a team speaks for it.
fn scan_teams(team_total: Number, teams: u32) {
    workgroupBarrier();
    if thread == (team + 1) * team_size - 1 {
        set_cell(team, team_total);
    }
    workgroupBarrier();
    for (var reach = 1u; reach < teams; reach *= 2) {
        let adds = (thread >= reach) & (thread < teams);
        var sum = Number();
        if adds {
            sum = combine(cell(thread - reach), cell(thread));
        }
        workgroupBarrier();
        if adds {
            set_cell(thread, sum);
        }
        workgroupBarrier();
    }
}

fn workgroup_total(value: Number, teams: u32) -> Number {
    scan_teams(total_in_team(value), teams);
    return cell(teams - 1);
}

// For sums alone.
fn workgroup_prefix(value: Number, teams: u32) -> Prefix {
    let before = sum_before_in_team(value);
    scan_teams(before + value, teams);
    let earlier_teams = select(Number(), cell(max(team, 1) - 1), team > 0);
    return Prefix(earlier_teams + before, cell(teams - 1));
}
