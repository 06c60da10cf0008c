# Makes `require` and `load` fail for the standard libraries that the site lacks.
module SiteLibraries
  # @return [Array<String>]
  MISSING = %w[
    English benchmark bundler coverage csv debug fiddle mkmf objspace openssl psych rdoc ripper
  ].freeze

  # @param path [#to_s] such as "csv", "csv.rb" or "bundler/setup"
  # @return [void]
  def self.check(path)
    library = path.to_s[%r{\A[^/.]*}]
    raise LoadError, "the site lacks the library #{library}" if MISSING.include?(library)
  end

  %i[require load].each do |name|
    define_method(name) do |path, *rest|
      SiteLibraries.check(path)
      super(path, *rest)
    end
  end
end

Object.prepend(SiteLibraries)
Kernel.singleton_class.prepend(SiteLibraries)
