// The teams of workgroup.wgsl, on a device without subgroups.

struct Place {
    @builtin(workgroup_id) workgroup: vec3u,
    @builtin(local_invocation_index) index: u32,
}

fn join_team(place: Place) {
    team_size = 1;
    teams = THREADS;
    team = place.index;
    thread = place.index;
}

fn total_in_team(value: Number) -> Number {
    return value;
}

fn sum_before_in_team(value: Number) -> Number {
    return Number();
}
