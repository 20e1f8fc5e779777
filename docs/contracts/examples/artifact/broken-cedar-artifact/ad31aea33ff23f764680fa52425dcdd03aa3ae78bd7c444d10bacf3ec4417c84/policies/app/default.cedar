permit (principal, action == Renox::Action::"greeting.read", resource)
when { principal.org == "staff" };
