permit (principal is Renox::User, action == Renox::Action::"session.end", resource);
