@id("agents-work-tickets")
permit (
  principal in Renox::Role::"agent",
  action in [Renox::Action::"ticket.read", Renox::Action::"ticket.close"],
  resource
);

@id("customers-read-their-own")
permit (principal is Renox::User, action == Renox::Action::"ticket.read", resource is App::Ticket)
when { resource.opened_by == principal.id };

@id("customers-follow-their-own")
permit (principal is Renox::User, action == Renox::Action::"realtime.subscribe", resource)
when { resource.segments.contains(principal.id) };

@id("urgent-needs-second-factor")
forbid (principal, action in Renox::Action::"sensitive", resource is App::Ticket)
when { resource has priority && resource.priority > 2 }
unless { context.mfa_verified };
